topic: unsupervised
subject: K-means clustering
statements:
  - id: kmeans-choose-k
    ideas: [k-in-advance, kmeans-k]
    true: K-means clustering requires the number of clusters to be chosen before the algorithm is run.
    false: Hierarchical clustering requires the number of clusters to be chosen before the algorithm is run.
    reason: K-means starts from K groups. Hierarchical clustering builds one dendrogram, which can be cut afterward to give any number of clusters.
  - id: kmeans-local
    ideas: [kmeans-start, kmeans-descent]
    true: The K-means algorithm is guaranteed to reach a local minimum of the total within-cluster variation.
    false: The K-means algorithm is guaranteed to reach a global minimum of the total within-cluster variation.
    reason: Each step improves on the current assignment until nothing changes, which is a local minimum. A different start can end at a better one.
  - id: kmeans-centroid
    ideas: [centroid, kmeans-assign]
    true: In K-means clustering, a cluster's centroid is the vector of the means of the features over its observations.
    false: In K-means clustering, a cluster's centroid is the vector of the medians of the features over its observations.
    reason: The mean is the point with the smallest sum of squared Euclidean distances to the members of the cluster.
  - id: kmeans-partition
    ideas: [partition]
    true: In K-means clustering, an outlying observation must be assigned to one of the clusters.
    false: In K-means clustering, an outlying observation can be left out of all of the clusters.
    reason: "The clusters form a partition: they do not overlap, and together they hold all of the observations, outliers included."
  - id: kmeans-more-clusters
    ideas: [kmeans-k]
    true: The smallest attainable total within-cluster variation never rises when the number of clusters K is increased.
    false: The smallest attainable total within-cluster variation never falls when the number of clusters K is increased.
    reason: Splitting a cluster of the best K-cluster solution cannot add variation, and it usually removes some.
  - id: kmeans-start
    ideas: [kmeans-start]
    true: Two runs of K-means on the same data with the same K can end with different clusters.
    false: Two runs of K-means on the same data with the same K must end with the same clusters.
    reason: The algorithm starts from a random assignment and stops at a local minimum, which depends on that start.
  - id: kmeans-restarts
    ideas: [kmeans-start, kmeans-restarts, kmeans-descent]
    true: After several runs of K-means with the same K, the run to keep is the one with the smallest total within-cluster variation.
    false: After several runs of K-means with the same K, the run to keep is the one with the largest total within-cluster variation.
    reason: That total is the quantity being minimized, so the lowest value marks the best of the local solutions.
  - id: kmeans-monotone
    ideas: [kmeans-descent]
    true: An iteration of the K-means algorithm cannot increase the total within-cluster sum of squares.
    false: An iteration of the K-means algorithm can increase the total within-cluster sum of squares.
    reason: Both moving the centroids to the means and moving each observation to its nearest centroid lower the total or leave it as it is.
  - id: kmeans-assign
    ideas: [kmeans-assign]
    true: Each iteration of K-means assigns an observation to the cluster with the nearest centroid.
    false: Each iteration of K-means assigns an observation to the cluster with the nearest single member.
    reason: Observations are compared with the cluster means, not with the individual members.
  - id: kmeans-stop
    ideas: [kmeans-stop, kmeans-descent]
    true: The K-means algorithm has converged when no observation changes cluster.
    false: The K-means algorithm has converged when the clusters are all of the same size.
    reason: If the assignments stay the same, so do the centroids. The clusters can end up with very different sizes.
  - id: kmeans-k-equals-n
    ideas: [kmeans-k]
    advanced: yes
    true: The best K-means solution has zero within-cluster variation when K equals the number of observations, whatever the data.
    false: The best K-means solution has zero within-cluster variation when K equals the number of features, whatever the data.
    reason: With as many clusters as observations, each observation is its own centroid. The number of features has no bearing on it.
  - id: kmeans-choose-by-fit
    ideas: [kmeans-k]
    advanced: yes
    true: Choosing K to minimize the total within-cluster variation favors the largest K considered.
    false: Choosing K to minimize the total within-cluster variation favors the smallest K considered.
    reason: More clusters always allow a tighter fit, so the total cannot choose K by itself.
  - id: kmeans-nested
    ideas: [cluster-nested, kmeans-k]
    advanced: yes
    true: The best three-cluster K-means solution need not come from splitting one cluster of the best two-cluster solution.
    false: The best three-cluster K-means solution must come from splitting one cluster of the best two-cluster solution.
    reason: Each K is a separate problem, and the boundaries can all move. Nested clusters are a feature of hierarchical clustering.
  - id: kmeans-scale
    ideas: [cluster-scale]
    true: Rescaling one of several features can change the best K-means clusters.
    false: Adding a constant to one of several features can change the best K-means clusters.
    reason: Rescaling changes that feature's weight in the distances. Adding a constant leaves every distance the same.
  - id: kmeans-pairwise
    ideas: [kmeans-identity]
    advanced: yes
    true: A cluster's sum of squared distances over all ordered pairs, divided by its size, is twice its sum of squared distances to the centroid.
    false: A cluster's sum of squared distances over all ordered pairs, divided by its size, is half its sum of squared distances to the centroid.
    reason: Expanding each pairwise difference around the centroid gives each squared deviation twice. This identity is why K-means works with centroids.
  - id: kmeans-outliers
    ideas: [cluster-outliers, partition]
    true: The clusters found by K-means are sensitive to a single extreme observation.
    false: The clusters found by K-means are robust to a single extreme observation.
    reason: Distances are squared and every observation must join a cluster, so an outlier can drag a centroid or take a cluster for itself.
  - id: kmeans-between
    ideas: [kmeans-between]
    advanced: yes
    true: For a given data set, minimizing the within-cluster sum of squares is the same as maximizing the between-cluster sum of squares.
    false: For a given data set, minimizing the within-cluster sum of squares is the same as minimizing the between-cluster sum of squares.
    reason: The two add up to the total sum of squares, which does not depend on the clustering.
  - id: kmeans-boundary
    ideas: [kmeans-boundary, kmeans-assign]
    advanced: yes
    true: In K-means with two features, the boundary between two neighboring clusters is a straight line.
    false: In K-means with two features, the boundary between two neighboring clusters is a circle around the smaller one.
    reason: The points equally far from two centroids form the perpendicular bisector of the segment between them.
  - id: kmeans-noise
    ideas: [cluster-noise, kmeans-k]
    true: K-means returns K clusters even when the data have no real groups.
    false: K-means fails to converge when the data have no real groups.
    reason: The algorithm partitions whatever it is given, so finding clusters is no evidence that they are real.
  - id: kmeans-purpose
    ideas: [cluster-purpose]
    true: Clustering looks for subgroups of observations that are similar to one another.
    false: Principal components analysis looks for subgroups of observations that are similar to one another.
    reason: Clustering seeks homogeneous groups. Principal components analysis seeks a few directions that summarize the variation.
  - id: kmeans-finite
    ideas: [kmeans-finite, kmeans-descent]
    advanced: yes
    true: With ties broken in favor of the current cluster, the K-means algorithm always stops after finitely many iterations.
    false: With ties broken in favor of the current cluster, the K-means algorithm can cycle forever among several assignments.
    reason: There are finitely many assignments, and each change lowers the objective, so none can recur.
