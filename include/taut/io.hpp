#pragma once

// The core, and all of taut::io: files, pictures and traces. These report failure by throwing `FileError`.

#include "taut/io/field_files.hpp"
#include "taut/io/file.hpp"
#include "taut/io/fleet_files.hpp"
#include "taut/io/geojson.hpp"
#include "taut/io/index_files.hpp"
#include "taut/io/map_files.hpp"
#include "taut/io/matrix_files.hpp"
#include "taut/io/picture.hpp"
#include "taut/io/results.hpp"
#include "taut/io/trace.hpp"
#include "taut/io/vehicle_results.hpp"
#include "taut/maps/ros.hpp"
#include "taut/taut.hpp"
