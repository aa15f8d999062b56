#pragma once

#include "edgewise/media/plan.hpp"
#include "edgewise/plan/print.hpp"
