# Script: installs BUILD_DIR, then builds and runs SAMPLES as a separate project against that.
set(work "${BUILD_DIR}/install-test")
file(REMOVE_RECURSE "${work}")

function(run)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "Failed with ${status}: ${ARGN}")
  endif()
endfunction()

run("${CMAKE_COMMAND}" --install "${BUILD_DIR}" --config "${CONFIG}" --prefix "${work}/prefix")
run("${CMAKE_CTEST_COMMAND}" --build-and-test "${SAMPLES}" "${work}/samples"
  --build-generator "${GENERATOR}" --build-config "${CONFIG}"
  --build-options "-DCMAKE_PREFIX_PATH=${work}/prefix" "-DCMAKE_CXX_COMPILER=${COMPILER}" "-DCMAKE_CXX_FLAGS=${FLAGS}"
  --test-command nearest_descriptor)
