topic: unsupervised
subject: K-means clustering
statements:
  - id: kmeans-choose-k
    ideas: [k-in-advance]
    true: K-means clustering requires the number of clusters to be chosen before the algorithm is run.
    false: Hierarchical clustering requires the number of clusters to be chosen before the algorithm is run.
    reason: K-means starts from K groups. Hierarchical clustering builds one dendrogram, which can be cut afterward to give any number of clusters.
  - id: kmeans-local
    ideas: [kmeans-start]
    true: The K-means algorithm is guaranteed to reach a local minimum of the total within-cluster variation.
    false: The K-means algorithm is guaranteed to reach a global minimum of the total within-cluster variation.
    reason: Each step improves on the current assignment until nothing changes, but a different start can end at a better solution.
  - id: kmeans-centroid
    ideas: [centroid]
    true: In K-means clustering, a cluster's centroid is the vector of the means of the features over its observations.
    false: In K-means clustering, a cluster's centroid is the vector of the medians of the features over its observations.
    reason: The mean is the point with the smallest sum of squared Euclidean distances to the members of the cluster.
  - id: kmeans-partition
    ideas: [partition]
    true: K-means clustering assigns every observation to exactly one cluster.
    false: K-means clustering assigns every observation to at most one cluster, leaving outliers unassigned.
    reason: "The clusters form a partition: they do not overlap, and together they hold all of the observations, outliers included."
  - id: kmeans-more-clusters
    ideas: [kmeans-k]
    true: The smallest attainable total within-cluster variation never rises when the number of clusters K is increased.
    false: The smallest attainable total within-cluster variation never falls when the number of clusters K is increased.
    reason: Splitting a cluster of the best K-cluster solution cannot add variation, and it usually removes some.
