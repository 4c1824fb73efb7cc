topic: time-series
subject: smoothing, trends and seasonality
statements:
  - id: smoothing-window
    ideas: [ma-window]
    true: A moving average with a longer window gives a smoother series.
    false: A moving average with a shorter window gives a smoother series.
    reason: Averaging more observations cancels more of the noise, at the cost of reacting more slowly.
  - id: smoothing-equal-weights
    ideas: [smoothing-weights]
    true: A simple moving average gives equal weight to all of the observations that it uses.
    false: Exponential smoothing gives equal weight to all of the observations that it uses.
    reason: A moving average weights its window equally. Exponential smoothing gives weights that shrink with age.
  - id: smoothing-geometric
    ideas: [smoothing-weights]
    true: In exponential smoothing, the weights on past observations decline geometrically with their age.
    false: In exponential smoothing, the weights on past observations decline linearly with their age.
    reason: Each update multiplies all of the earlier weights by the same factor.
  - id: smoothing-weight
    ideas: [smoothing-parameter]
    true: In exponential smoothing, putting more weight on the previous smoothed value makes the result react more slowly to new observations.
    false: In exponential smoothing, putting more weight on the previous smoothed value makes the result react more quickly to new observations.
    reason: The newest observation gets only the remaining weight, so it moves the smoothed value less.
  - id: smoothing-no-memory
    ideas: [smoothing-parameter]
    advanced: yes
    true: Exponential smoothing that puts zero weight on the previous smoothed value forecasts the latest observation.
    false: Exponential smoothing that puts zero weight on the previous smoothed value forecasts the mean of all the observations.
    reason: All of the weight goes to the newest observation, so there is no smoothing at all.
  - id: smoothing-flat
    ideas: [smoothing-trend]
    true: Forecasts from single exponential smoothing are the same at every horizon, whatever the data.
    false: Forecasts from double exponential smoothing are the same at every horizon, whatever the data.
    reason: Single smoothing estimates only a level. Double smoothing also estimates a slope and extends it.
  - id: smoothing-lag
    ideas: [smoothing-lag]
    advanced: yes
    true: On a series that rises by the same amount each period, a trailing moving average of several values lies below the latest observation.
    false: On a series that rises by the same amount each period, a trailing moving average of several values lies above the latest observation.
    reason: It averages the latest value with older, lower ones, so it lags behind the trend.
  - id: smoothing-double
    ideas: [smoothing-trend]
    true: Double exponential smoothing is designed for a series with a linear trend.
    false: Double exponential smoothing is designed for a series with a seasonal cycle.
    reason: Smoothing twice gives estimates of a level and a slope. A seasonal pattern needs a component of its own.
  - id: smoothing-discounted
    ideas: [discounted, smoothing-weights]
    advanced: yes
    true: The exponentially smoothed level is a weighted least squares estimate in which recent observations count the most.
    false: The exponentially smoothed level is a weighted least squares estimate in which early observations count the most.
    reason: It minimizes a sum of squared errors that are discounted by their age.
  - id: smoothing-choose-weight
    ideas: [smoothing-tuning, smoothing-parameter]
    advanced: yes
    true: The exponential smoothing weight is usually chosen to minimize the squared differences between each observation and the smoothed value of the period before.
    false: The exponential smoothing weight is usually chosen to minimize the squared differences between each observation and the smoothed value of the same period.
    reason: The earlier smoothed value is a true forecast. Comparing with the same period would always favor no smoothing.
  - id: smoothing-holt-winters
    ideas: [holt-winters]
    true: The seasonal Holt–Winters method smooths a level, a trend and a seasonal component.
    false: The seasonal Holt–Winters method smooths a level, a trend and a conditional variance.
    reason: It has three updating equations, one each for the level, the slope and the seasonal effects.
  - id: smoothing-seasonal-dummies
    ideas: [seasonal-dummies]
    true: A trend model with an intercept needs three dummy variables to give each quarter of the year its own effect.
    false: A trend model with an intercept needs four dummy variables to give each quarter of the year its own effect.
    reason: One quarter serves as the baseline. A fourth dummy would be perfectly collinear with the rest and the intercept.
  - id: smoothing-trigonometric
    ideas: [trigonometric]
    advanced: yes
    true: Fitting a seasonal sine wave of known period but unknown amplitude and phase is a linear regression problem.
    false: Fitting a seasonal sine wave of known period but unknown amplitude and phase is a necessarily nonlinear regression problem.
    reason: A shifted sine wave is a linear combination of a sine and a cosine of that period, which serve as two predictors.
  - id: smoothing-seasonal-difference
    ideas: [seasonal-difference]
    advanced: yes
    true: Differencing a monthly series at lag 12 removes any fixed additive pattern that repeats each year.
    false: Differencing a monthly series at lag 1 removes any fixed additive pattern that repeats each year.
    reason: Values twelve months apart have the same seasonal effect, which cancels. Adjacent months have different effects.
  - id: smoothing-seasonal-average
    ideas: [seasonal-average]
    advanced: yes
    true: A moving average of four consecutive quarters removes any fixed additive quarterly pattern.
    false: A moving average of three consecutive quarters removes any fixed additive quarterly pattern.
    reason: Each window then holds every quarter exactly once, so the seasonal effects add up to the same total.
  - id: smoothing-trend-leverage
    ideas: [trend-leverage]
    advanced: yes
    true: In a linear trend fitted by least squares, the observations at the two ends of the series have the highest leverage.
    false: In a linear trend fitted by least squares, the observations in the middle of the series have the highest leverage.
    reason: Leverage grows with distance from the mean time, so the oldest observation affects the slope as much as the newest.
  - id: smoothing-seasonal-ar
    ideas: [seasonal-ar]
    advanced: yes
    true: A seasonal autoregressive model of order one for monthly data regresses each value on the value twelve months earlier.
    false: A seasonal autoregressive model of order one for monthly data regresses each value on the value one month earlier.
    reason: A seasonal autoregression uses lags that are multiples of the seasonal period.
