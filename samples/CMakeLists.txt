# Builds with xcore, or on its own against an installed one.
cmake_minimum_required(VERSION 3.18)
project(xcore_samples LANGUAGES CXX)

if(NOT TARGET xcore::core)
  find_package(xcore REQUIRED)
endif()

add_executable(nearest_descriptor nearest_descriptor.cpp)
target_link_libraries(nearest_descriptor PRIVATE xcore::core)

if(TARGET xcore::ts)
  add_executable(my_benchmark my_benchmark.cpp)
  target_link_libraries(my_benchmark PRIVATE xcore::ts)
endif()

if(XCORE_BUILD_TESTS)
  xcore_configure_target(my_benchmark)
  xcore_configure_target(nearest_descriptor)
endif()
