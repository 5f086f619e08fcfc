# Read by OpenCV's build, for -DOpenCV_HAL_DIR=<this folder>.
include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/InOpenCv.cmake")

set(OpenCV_HAL_VERSION "xcore ${XCORE_VERSION}")
set(OpenCV_HAL_LIBRARIES xcore_bundle)
set(OpenCV_HAL_HEADERS xcore_hal/hooks.hpp)
set(OpenCV_HAL_INCLUDE_DIRS "${CMAKE_CURRENT_LIST_DIR}/include")
