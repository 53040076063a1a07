#pragma once
#include "geo.hpp"

namespace render {

/// Red, green and blue, each from 0 to 1.
struct Colour {
  float red;
  float green;
  float blue;
};

/// How an outline is stroked and filled.
class Style {
public:
  Colour stroke;
  Colour fill;
  double width;
};

/// A surface to draw on.
class Canvas : public core::Object {
public:
  virtual void line(const geo::Point &from, const geo::Point &to, const Style &style) = 0;
  virtual void fill(const geo::Path &path, const Colour &colour) = 0;

protected:
  geo::Bounds visible_;
};

/// Draws into an SVG document.
class SvgCanvas : public Canvas {
public:
  void line(const geo::Point &from, const geo::Point &to, const Style &style) override;
  void fill(const geo::Path &path, const Colour &colour) override;
  std::string text() const;

protected:
  std::string name_;
};

} // namespace render
