# conda's OpenCV needs the C++ runtime that lies beside it, which is newer than a system compiler's.
# It is the one loaded at run time anyway; this lets the linker find it too.
if(EXISTS "${OpenCV_INSTALL_PATH}/conda-meta")
  set_property(TARGET opencv_core APPEND PROPERTY INTERFACE_LINK_DIRECTORIES "${OpenCV_INSTALL_PATH}/lib")
endif()
