#pragma once

#include "edgewise/plan/key.hpp"
