find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module NumPy)
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(xcore_python NOMINSIZE NB_SUPPRESS_WARNINGS
  src/accumulate.cpp
  src/arguments.cpp
  src/call.cpp
  src/gemm.cpp
  src/gil.cpp
  src/layout.cpp
  src/matmul.cpp
  src/minmax.cpp
  src/module.cpp
  src/ndarrays.cpp
  src/peaks.cpp
  src/pool.cpp
  src/softmax.cpp
  src/topk.cpp)
xcore_configure_target(xcore_python)
target_compile_definitions(xcore_python PRIVATE XCORE_VERSION="${PROJECT_VERSION}")
target_link_libraries(xcore_python PRIVATE xcore_kernels TBB::tbb)
# Debian keeps its own numpy's headers among Python's, where they would be found first.
target_include_directories(xcore_python SYSTEM BEFORE PRIVATE ${Python_NumPy_INCLUDE_DIRS})

set(package "${PROJECT_BINARY_DIR}/python/opencv_xcore")
set_target_properties(xcore_python PROPERTIES
  OUTPUT_NAME _native
  LIBRARY_OUTPUT_DIRECTORY "$<1:${package}>")

if(SKBUILD)
  install(TARGETS xcore_python DESTINATION opencv_xcore COMPONENT python)
  include(BundleLibraries.cmake)
  xcore_bundle_libraries(xcore_python opencv_xcore ${XCORE_HIGHWAY} TBB::tbb)
  return()
endif()

# With these, the build folder's python/ can be imported from.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/opencv_xcore" opencv_xcore/*.*)
foreach(source IN LISTS sources)
  configure_file("opencv_xcore/${source}" "${package}/${source}" COPYONLY)
endforeach()

if(XCORE_BUILD_TESTS)
  add_test(NAME python COMMAND "${Python_EXECUTABLE}" -m pytest "${CMAKE_CURRENT_SOURCE_DIR}/test")
  set_tests_properties(python PROPERTIES ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python")
  add_test(NAME long_python_installs CONFIGURATIONS Long
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/test/check_installs.sh" "${PROJECT_BINARY_DIR}/python-installs")
  set_tests_properties(long_python_installs PROPERTIES TIMEOUT 3600)
endif()
