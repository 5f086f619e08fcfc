# xcore_bundle: the kernels and the HAL, as one of OpenCV's third-party libraries.
cmake_minimum_required(VERSION 3.18)
include(Settings.cmake)

set(XCORE_BUILD_CORE OFF)
set(XCORE_BUILD_PYTHON OFF)
list(APPEND CMAKE_INCLUDE_PATH ${OPENCL_INCLUDE_DIRS})
# Excluded, a fetched Highway installs nothing of its own into OpenCV's prefix.
add_subdirectory(../.. project EXCLUDE_FROM_ALL)

add_library(xcore_bundle STATIC $<TARGET_OBJECTS:xcore_kernels> $<TARGET_OBJECTS:xcore_hal>)
get_directory_property(version DIRECTORY ../.. DEFINITION PROJECT_VERSION)
set_target_properties(xcore_bundle PROPERTIES
  VERSION ${version}
  LINKER_LANGUAGE CXX
  ARCHIVE_OUTPUT_DIRECTORY "${3P_LIBRARY_OUTPUT_PATH}")

# OpenCVConfig.cmake looks for no other package, so a static OpenCV needs Highway's code or its path.
if(TARGET hwy)
  target_sources(xcore_bundle PRIVATE $<TARGET_OBJECTS:hwy>)
  add_dependencies(xcore_bundle hwy)
else()
  find_package(hwy CONFIG REQUIRED)
  get_target_property(highway hwy::hwy LOCATION)
  target_link_libraries(xcore_bundle PRIVATE "${highway}")
endif()
target_link_libraries(xcore_bundle PRIVATE ${CMAKE_DL_LIBS})

if(NOT BUILD_SHARED_LIBS)
  ocv_install_target(xcore_bundle EXPORT OpenCVModules
    ARCHIVE DESTINATION "${OPENCV_3P_LIB_INSTALL_PATH}" COMPONENT dev)
endif()
ocv_install_3rdparty_licenses(xcore ../../LICENSE ../../3rdparty/NOTICES.md)
