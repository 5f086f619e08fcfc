# What find_package(xcore) reads after installation.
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
