# edgewise.h here is the one that 0.1 released. Never change it.
if(MSVC)
    return()
endif()

# The C++ compiler's driver compiles C too, so the build needs no second toolchain to match it.
function(compile_as_c name source header_folder)
    set(object "${CMAKE_CURRENT_BINARY_DIR}/${name}.o")
    add_custom_command(OUTPUT "${object}"
        COMMAND "${CMAKE_CXX_COMPILER}" -x c -std=c99 -Wall -Wextra -Wpedantic "-I${header_folder}"
                -DSIZES=${name} -c "${CMAKE_CURRENT_SOURCE_DIR}/${source}" -o "${object}"
        DEPENDS ${source} "${header_folder}/edgewise.h" VERBATIM)
    target_sources(c_program_of_0_1 PRIVATE "${object}")
endfunction()

add_executable(c_program_of_0_1)
compile_as_c(program program.c "${CMAKE_CURRENT_SOURCE_DIR}")
compile_as_c(sizes_of_0_1 struct_sizes.c "${CMAKE_CURRENT_SOURCE_DIR}")
compile_as_c(sizes_today struct_sizes.c "${PROJECT_SOURCE_DIR}/bindings/c/include")
target_link_libraries(c_program_of_0_1 PRIVATE edgewise::c)
# In bin, which is where Windows looks for the DLL.
set_target_properties(c_program_of_0_1 PROPERTIES
    LINKER_LANGUAGE CXX RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_dependencies(edgewise_tests c_program_of_0_1)
add_test(NAME C.AProgramCompiledFor0.1StillRuns COMMAND c_program_of_0_1)
