# Tests of the ways to build and link xcore.
add_test(NAME installed_sample COMMAND "${CMAKE_COMMAND}"
  "-DBUILD_DIR=${PROJECT_BINARY_DIR}" "-DCONFIG=$<CONFIG>" "-DGENERATOR=${CMAKE_GENERATOR}"
  "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DFLAGS=${CMAKE_CXX_FLAGS}" "-DSAMPLES=${PROJECT_SOURCE_DIR}/samples"
  "-DLIBRARIES=${CMAKE_INSTALL_LIBDIR}" -P "${CMAKE_CURRENT_SOURCE_DIR}/Installed.cmake")

foreach(check in_opencv versions hardening planted_bugs special_routes bare_root)
  add_test(NAME long_${check} CONFIGURATIONS Long
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/check_${check}.sh" "${PROJECT_BINARY_DIR}/${check}")
  set_tests_properties(long_${check} PROPERTIES TIMEOUT 7200
    ENVIRONMENT "XCORE_BUILD=${PROJECT_BINARY_DIR}")
endforeach()
add_test(NAME long_lint CONFIGURATIONS Long COMMAND "${PROJECT_SOURCE_DIR}/run" lint --deep)
set_tests_properties(long_lint PROPERTIES TIMEOUT 3600)
