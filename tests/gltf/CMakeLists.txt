# Khronos's validator is installed into the build folder, where the script is run beside it.
foreach(file IN ITEMS package.json package-lock.json validate.js)
    configure_file(${file} ${file} COPYONLY)
endforeach()
add_dependencies(edgewise_tests edgewise_cli)

add_test(NAME Gltf.InstallTheValidator
         COMMAND npm ci --prefer-offline --ignore-scripts --no-audit --no-fund)
add_test(NAME Gltf.PassesTheKhronosValidator
         COMMAND node validate.js $<TARGET_FILE:edgewise_cli> "${PROJECT_SOURCE_DIR}")
set_tests_properties(Gltf.InstallTheValidator PROPERTIES FIXTURES_SETUP gltf_validator)
set_tests_properties(Gltf.PassesTheKhronosValidator PROPERTIES FIXTURES_REQUIRED gltf_validator)
