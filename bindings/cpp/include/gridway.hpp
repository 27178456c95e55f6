// gridway for C++17: types that own the handles of gridway.h, and throw its errors.
// That header says what each call means, and what threads may share.
#pragma once

#include <gridway/flow_field.hpp>
#include <gridway/game.hpp>
#include <gridway/map.hpp>
#include <gridway/searcher.hpp>
