# Unity ignores any file or folder of a package from git that has no NAME.meta beside it, and tells
# assets apart by the guid in that. Run with: cmake -Dpackage=FOLDER -P meta_files.cmake
cmake_minimum_required(VERSION 3.25)

file(GLOB_RECURSE paths LIST_DIRECTORIES true RELATIVE "${package}" "${package}/*")
list(FILTER paths EXCLUDE REGEX "~(/|$)|(^|/)\\.")  # Unity does not look at these.
if(NOT "package.json" IN_LIST paths)
    message(FATAL_ERROR "${package} is no package")
endif()

set(guids "")
foreach(path IN LISTS paths)
    if(NOT path MATCHES "^(.+)\\.meta$")
        if(NOT "${path}.meta" IN_LIST paths)
            string(MD5 guid "org.edgewise.core/${path}")
            message(SEND_ERROR "${path} has no .meta: copy one of its kind, with the guid ${guid}")
        endif()
        continue()
    endif()
    if(NOT CMAKE_MATCH_1 IN_LIST paths)
        message(SEND_ERROR "${path} is for nothing that Unity sees")
    endif()
    file(STRINGS "${package}/${path}" guid REGEX "^guid: [0-9a-f]+$")
    string(LENGTH "${guid}" length)
    if(NOT length EQUAL 38 OR guid IN_LIST guids)
        message(SEND_ERROR "${path} needs a guid of its own, of 32 hexadecimal digits")
    endif()
    list(APPEND guids "${guid}")
endforeach()
