# Fails if one of `libraries` calls anything that needs a disk, cairo or Pango. The libraries of
# `host` do call each such kind, which shows that the search can find them.
cmake_minimum_required(VERSION 3.25)

set(host_calls
    "(cairo|pango|g)_[a-z0-9_]+"
    "edgewise::(disk|(read|write)_files?|(load|save)_[a-z]+)[^a-z_]"
    "(f?open(64)?\n|std::[a-z_0-9:]*(filebuf|fstream)|std::[a-z_0-9:]*filesystem::_*(status|create_director|remove|rename|current_path|[a-z_0-9:]*directory_iterator))")

execute_process(COMMAND "${nm}" -uC ${libraries} OUTPUT_VARIABLE by_portable COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${nm}" -uC ${host} OUTPUT_VARIABLE by_host COMMAND_ERROR_IS_FATAL ANY)
foreach(call IN LISTS host_calls)
    if(by_portable MATCHES " U (${call})")
        message(SEND_ERROR "a portable part calls ${CMAKE_MATCH_1}")
    elseif(NOT by_host MATCHES " U ${call}")
        message(SEND_ERROR "nothing matches ${call}, even in the host's libraries")
    endif()
endforeach()
