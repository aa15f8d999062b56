#pragma once

#include "edgewise/codecs/backdrop.hpp"
