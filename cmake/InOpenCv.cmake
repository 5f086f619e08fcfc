# Adds what the HAL and the extra module share to OpenCV's own build, once.
if(NOT TARGET xcore_bundle)
  add_subdirectory("${CMAKE_CURRENT_LIST_DIR}/in_opencv" "${OpenCV_BINARY_DIR}/3rdparty/xcore")
endif()
get_target_property(XCORE_VERSION xcore_bundle VERSION)
