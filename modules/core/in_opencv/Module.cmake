# The extra module. OpenCV reads this twice, and its first pass ends at ocv_add_module.
set(the_description "Fast, dependable gemm, accumulation, searches and softmax")
ocv_add_module(xcore opencv_core WRAP python)

set(xcore_folder "${OPENCV_MODULE_opencv_xcore_LOCATION}")
include("${xcore_folder}/../../cmake/InOpenCv.cmake")
add_subdirectory("${xcore_folder}/in_opencv" "${OpenCV_BINARY_DIR}/modules/xcore/own")

ocv_set_module_sources(
  HEADERS "${xcore_folder}/include/opencv2/xcore.hpp"
  SOURCES $<TARGET_OBJECTS:xcore_core_objects>)
ocv_module_include_directories()
ocv_create_module(xcore_bundle)
