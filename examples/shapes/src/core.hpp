#pragma once
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace core {

/// Anything that has an identity and can be saved.
class Object {
public:
  virtual ~Object();
  int id() const;
  virtual std::string describe() const;

protected:
  int id_;
  std::string name_;
};

/// A list that owns its items.
template <class T> class List : public Object {
public:
  void add(const T &item);
  const T &at(int position) const;
  int size() const;

protected:
  std::vector<T> items_;
};

/// A list of flags, packed into words.
template <> class List<bool> {
public:
  void set(int position, bool value);

protected:
  unsigned long words_;
};

/// Raised for input that describes no shape.
class Error : public std::runtime_error {
public:
  int line;
};

struct Stopwatch {
  double started;
};

} // namespace core
