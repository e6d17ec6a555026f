# The adapter is built once for each track, whose start kits differ in the type of a coordinate.
function(taut_add_track_test track coordinate)
  taut_add_test(gppc_${track}_tests FOLDERS . ${PROJECT_SOURCE_DIR}/adapters/gppc LIBRARIES taut_test_support)
  target_include_directories(gppc_${track}_tests PRIVATE .)
  target_compile_definitions(gppc_${track}_tests PRIVATE GPPC_COORDINATE=${coordinate} GPPC_SUITE=Gppc${track})
endfunction()

taut_add_track_test(classic std::int16_t)
taut_add_track_test(anyangle double)
