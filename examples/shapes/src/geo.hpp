#pragma once
#include "core.hpp"

namespace render { class Canvas; class Style; }

namespace geo {

/// A position in the plane.
struct Point {
  double x;
  double y;
  double distance(const Point &other) const;
};

/// The smallest upright rectangle around something.
struct Bounds {
  Point low;
  Point high;
  bool contains(const Point &point) const;
};

/// The base of everything that has an outline.
class Shape : public core::Object {
public:
  virtual double area() const = 0;
  virtual Bounds bounds() const = 0;
  virtual void draw(render::Canvas &canvas) const;
  void move(double dx, double dy);
  void move(const Point &to);

protected:
  Point origin_;
  render::Style *style_;
};

/// All points at one distance from the origin.
class Circle : public Shape {
public:
  explicit Circle(double radius);
  double area() const override;
  Bounds bounds() const override;

protected:
  double radius_;
};

/// A shape with straight sides.
class Polygon : public Shape {
public:
  double area() const override;
  Bounds bounds() const override;
  int sides() const;

protected:
  core::List<Point> corners_;
};

/// A polygon with four right angles.
class Rectangle : public virtual Polygon {
public:
  double area() const override;
  double width() const;
  double height() const;
};

/// A polygon with four equal sides.
class Rhombus : public virtual Polygon {
public:
  double side() const;
};

/// Both a rectangle and a rhombus.
class Square : public Rectangle, public Rhombus {
public:
  static Square unit();
  std::string describe() const override;
};

/// Points that are joined in order.
class Path : public core::List<Point> {
public:
  double length() const;
  bool closed;
};

} // namespace geo
