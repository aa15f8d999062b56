# Cross-builds for 64-bit Windows with Debian's MinGW, and runs the tests under Wine:
#   cmake -B build/windows --toolchain cmake/mingw.cmake -DEDGEWISE_C=ON
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

# Debian has no Windows builds of our libraries, but those that are only headers serve anywhere.
set(EDGEWISE_FILES OFF CACHE BOOL "")
set(EDGEWISE_FMT_HEADER_ONLY ON CACHE BOOL "")
file(GLOB header_packages LIST_DIRECTORIES true
     /usr/lib/*/cmake/fmt /usr/*/cmake/tl-expected /usr/*/cmake/nlohmann_json)
list(APPEND CMAKE_PREFIX_PATH ${header_packages})
# They lie among Linux's own headers, which must not hide MinGW's.
set(CMAKE_CXX_FLAGS_INIT "-idirafter /usr/include")
# In a unity build, GCC takes each source for a header, and warns of its private types.
string(APPEND CMAKE_CXX_FLAGS_INIT " -Wno-subobject-linkage")

set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
