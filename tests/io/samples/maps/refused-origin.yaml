image: raw.pgm
mode: trinary
resolution: 0.05
origin: [-1.5, nan, 0.5]
negate: 0
occupied_thresh: 0.65
free_thresh: 0.196
