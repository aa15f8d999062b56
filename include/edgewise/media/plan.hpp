#pragma once

#include "edgewise/plan/plan.hpp"
