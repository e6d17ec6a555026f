#pragma once

// The whole core. <taut/io.hpp> adds files.

#include "taut/agent_view.hpp"
#include "taut/batch.hpp"
#include "taut/coordinates.hpp"
#include "taut/field.hpp"
#include "taut/generate.hpp"
#include "taut/geometry.hpp"
#include "taut/grid.hpp"
#include "taut/implied.hpp"
#include "taut/index.hpp"
#include "taut/index_planner.hpp"
#include "taut/maps.hpp"
#include "taut/names.hpp"
#include "taut/observer.hpp"
#include "taut/options.hpp"
#include "taut/path.hpp"
#include "taut/planner.hpp"
#include "taut/replanner.hpp"
#include "taut/search.hpp"
