#include "errors.hpp"

#include "script/values.hpp"

namespace edgewise::godot {
namespace {

thread_local std::string latest_refusal;

Result<Variant> attempt(const Method& method, Peer* peer, Arguments arguments) {
    try {
        return method.body(peer, arguments);
    } catch (const script::Refusal& refusal) {
        return fail(refusal.error);
    } catch (const std::bad_alloc&) {
        return fail(Error::Kind::limit, "there is not enough memory");
    } catch (const std::exception& fault) {
        return fail(Error::Kind::invalid, fault.what());
    }
}

Variant refused_answer(const Slot& result, const Error& error) {
    if (result.is_status()) return code_of(error);
    if (result.type == Type::whole) return -1;  // 0 would pass for an id.
    if (result.type == Type::array) return Variant::array(0, result.member, result.class_name);
    return Variant::blank(result.type);
}

}  // namespace

int code_of(const Error& error) {
    switch (error.kind) {
        case Error::Kind::blocked: return 2;         // ERR_UNAVAILABLE
        case Error::Kind::limit: return 5;           // ERR_PARAMETER_RANGE_ERROR
        case Error::Kind::io: return 12;             // ERR_FILE_CANT_OPEN
        case Error::Kind::newer_version: return 15;  // ERR_FILE_UNRECOGNIZED
        case Error::Kind::invalid: return 31;        // ERR_INVALID_PARAMETER
        case Error::Kind::not_found: return 33;      // ERR_DOES_NOT_EXIST
        case Error::Kind::syntax: return 43;         // ERR_PARSE_ERROR
    }
    return 1;
}

const std::string& last_error() {
    return latest_refusal;
}

Variant run_guarded(const Method& method, Peer* peer, Arguments arguments) {
    Result<Variant> answer = attempt(method, peer, arguments);
    if (answer) return *std::move(answer);

    const Slot result = method.result.value_or(Slot{});
    latest_refusal = to_string(answer.error());
    if (answer.error().kind != Error::Kind::blocked) {  // A locked door is part of play.
        const std::string message = method.place + ": " + latest_refusal;
        api.print_error(message.c_str(), method.name.c_str(), "addons/edgewise", 0, false);
    }
    return refused_answer(result, answer.error());
}

}  // namespace edgewise::godot
