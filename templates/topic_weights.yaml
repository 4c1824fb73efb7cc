# Each topic's share of a mock exam or a mixed practice set. These are the midpoints of the ranges
# that study guides give. To change them, put a copy in a folder and pass it as --templates.
basics: 7.5
linear-models: 45
time-series: 12.5
trees: 22.5
unsupervised: 12.5
