# What find_package(xcore) and pkg-config read after installation.
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/xcore")
get_target_property(XCORE_CORE_TYPE xcore_core TYPE)
configure_package_config_file(cmake/xcoreConfig.cmake.in "${PROJECT_BINARY_DIR}/xcoreConfig.cmake"
  INSTALL_DESTINATION "${package_dir}")
write_basic_package_version_file("${PROJECT_BINARY_DIR}/xcoreConfigVersion.cmake"
  COMPATIBILITY SameMinorVersion)

install(EXPORT xcoreCore NAMESPACE xcore:: DESTINATION "${package_dir}")
if(XCORE_BUILD_TESTS)
  install(EXPORT xcoreTs NAMESPACE xcore:: DESTINATION "${package_dir}")
endif()
install(FILES "${PROJECT_BINARY_DIR}/xcoreConfig.cmake" "${PROJECT_BINARY_DIR}/xcoreConfigVersion.cmake"
  cmake/OpenCvRuntime.cmake
  DESTINATION "${package_dir}")
install(FILES LICENSE 3rdparty/NOTICES.md DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/xcore")

# OpenCV installs no .pc file by default, and its core may be part of opencv_world.
set(libraries "-L$<TARGET_LINKER_FILE_DIR:opencv_core> $<TARGET_LINKER_FILE:opencv_core>")
if(XCORE_CORE_TYPE STREQUAL STATIC_LIBRARY)
  if(hwy_FOUND)
    string(APPEND libraries " -L$<TARGET_LINKER_FILE_DIR:hwy::hwy>")
  endif()
  string(APPEND libraries " -lhwy -pthread")
  if(CMAKE_DL_LIBS)
    string(APPEND libraries " -l${CMAKE_DL_LIBS}")
  endif()
endif()
file(RELATIVE_PATH to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
file(RELATIVE_PATH to_headers "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
file(RELATIVE_PATH to_libraries "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_LIBDIR}")
configure_file(cmake/xcore.pc.in xcore.pc.in @ONLY)
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/$<CONFIG>/xcore.pc" INPUT "${PROJECT_BINARY_DIR}/xcore.pc.in")
install(FILES "${PROJECT_BINARY_DIR}/$<CONFIG>/xcore.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
