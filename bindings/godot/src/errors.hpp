#pragma once

#include "classes.hpp"

namespace edgewise::godot {

/// Runs a method. A refusal or an exception becomes one of Godot's errors, and a blank answer.
Variant run_guarded(const Method& method, Peer* peer, Arguments arguments);

/// The value of Godot's Error that is nearest in meaning.
int code_of(const Error& error);

/// Of the latest refusal on this thread.
const std::string& last_error();

}  // namespace edgewise::godot
