#pragma once
#include <cstdlib>
#define TUNE(name, value) \
  ([] { static const double v = std::getenv(name) ? std::atof(std::getenv(name)) : -1; return v; }() >= 0 ? [] { static const double v = std::atof(std::getenv(name)); return v; }() : static_cast<double>(value))
