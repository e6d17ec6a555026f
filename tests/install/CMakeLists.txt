# taut_add_install_test(<name> <script> <cost>): tests with a higher cost start first.
function(taut_add_install_test name script cost)
  add_test(NAME Install.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${PROJECT_BINARY_DIR})
  set_tests_properties(Install.${name} PROPERTIES COST ${cost} SKIP_RETURN_CODE 77
    ENVIRONMENT "CC=${CMAKE_C_COMPILER};CXX=${CMAKE_CXX_COMPILER}")
endfunction()

taut_add_install_test(TheTarballServesCMakeProjects tarball.sh 10)
taut_add_install_test(TheDebServesPkgConfigAndShells deb.sh 10)
taut_add_install_test(AnEngineEmbedsTheCoreAlone embedded.sh 60)
