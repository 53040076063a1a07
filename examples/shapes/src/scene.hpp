#pragma once
#include "render.hpp"

namespace scene {

class Scene;

/// Shapes that are shown or hidden together.
class Layer : public core::Object {
public:
  void add(std::shared_ptr<geo::Shape> shape);
  bool visible;

protected:
  Scene *scene_;
  std::vector<std::shared_ptr<geo::Shape>> shapes_;
};

/// A whole picture.
class Scene : public core::Object {
public:
  Layer &layer(const std::string &name);
  void paint(render::Canvas &canvas) const;

protected:
  Layer *active_;
  render::Colour background_;
};

} // namespace scene
