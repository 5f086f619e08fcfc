# A user's project: with XCORE_SOURCE it adds xcore's folder, and without, xcore is OpenCV's module.
cmake_minimum_required(VERSION 3.18)
project(consumer CXX)

add_executable(consumer ../../../samples/nearest_descriptor.cpp)
if(XCORE_SOURCE)
  add_subdirectory("${XCORE_SOURCE}" xcore)
  target_link_libraries(consumer PRIVATE xcore::core)
else()
  find_package(OpenCV REQUIRED COMPONENTS xcore)
  target_link_libraries(consumer PRIVATE ${OpenCV_LIBS})
endif()
