# Also the starter for 'stepkey new random-walk'.
kind: random-walk
title: Forecasting a fund's value
story: A pension fund records its value, in millions, at the end of each year.
series: [20, 23, 22, 27, 32]
horizon: 2
ask: [forecast, standard_error, upper]
key: {forecast: 38, standard_error: 4, upper: 46}
