# Installs copies of the system's shared libraries beside a module, so that its wheel needs none of
# them. The copies have names of their own: another package may load another version of each.
# Libraries that were fetched are static. Off Linux, cibuildwheel's repair step does this.
function(xcore_bundle_libraries module destination)
  if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
  endif()
  set_target_properties(${module} PROPERTIES INSTALL_RPATH "$ORIGIN" BUILD_WITH_INSTALL_RPATH ON)
  foreach(library IN LISTS ARGN)
    get_target_property(type ${library} TYPE)
    if(NOT type STREQUAL SHARED_LIBRARY)
      continue()
    endif()
    find_program(XCORE_PATCHELF patchelf REQUIRED)
    string(REGEX REPLACE ".*::" "" name "${library}")
    set(name "libxcore_${name}.so")
    set(copy "${CMAKE_CURRENT_BINARY_DIR}/${name}")
    add_custom_command(TARGET ${module} POST_BUILD
      COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:${library}>" "${copy}"
      COMMAND "${XCORE_PATCHELF}" --set-soname "${name}" "${copy}"
      COMMAND "${XCORE_PATCHELF}" --replace-needed "$<TARGET_SONAME_FILE_NAME:${library}>" "${name}"
              "$<TARGET_FILE:${module}>"
      VERBATIM)
    install(PROGRAMS "${copy}" DESTINATION "${destination}" COMPONENT python)
  endforeach()
endfunction()
