topic: unsupervised
subject: hierarchical clustering
statements:
  - id: hierarchical-start
    ideas: [agglomerative]
    true: Agglomerative hierarchical clustering begins with each observation in its own cluster.
    false: Agglomerative hierarchical clustering begins with all of the observations in one cluster.
    reason: It works from the bottom up, merging the two most similar clusters at each step.
  - id: hierarchical-complete
    ideas: [linkage-meaning]
    true: Complete linkage measures the dissimilarity of two clusters by the largest dissimilarity between a member of one and a member of the other.
    false: Complete linkage measures the dissimilarity of two clusters by the smallest dissimilarity between a member of one and a member of the other.
    reason: Complete linkage uses the farthest pair, and single linkage the closest pair.
  - id: hierarchical-single
    ideas: [linkage-meaning]
    true: Single linkage measures the dissimilarity of two clusters by their closest pair of observations, one from each.
    false: Average linkage measures the dissimilarity of two clusters by their closest pair of observations, one from each.
    reason: Single linkage takes the minimum over all such pairs, and average linkage takes their mean.
  - id: hierarchical-average
    ideas: [linkage-average]
    advanced: yes
    true: Average linkage uses the mean of all the pairwise dissimilarities between the members of two clusters.
    false: Centroid linkage uses the mean of all the pairwise dissimilarities between the members of two clusters.
    reason: Average linkage averages the distances. Centroid linkage averages the points first and then takes one distance.
  - id: hierarchical-inversion
    ideas: [inversion, linkage-meaning]
    advanced: yes
    true: Centroid linkage can produce an inversion, in which a merge occurs below the height of an earlier one.
    false: Complete linkage can produce an inversion, in which a merge occurs below the height of an earlier one.
    reason: A merged cluster's centroid can be closer to a third cluster than either part was. With complete linkage, the heights never fall.
  - id: hierarchical-chaining
    ideas: [chaining]
    true: Single linkage tends to produce long, trailing clusters to which observations are added one at a time.
    false: Complete linkage tends to produce long, trailing clusters to which observations are added one at a time.
    reason: One close pair is enough for single linkage to merge, so chains form. Complete linkage favors compact clusters.
  - id: hierarchical-height
    ideas: [dendrogram-reading]
    true: In a dendrogram, two observations that first join at a low height are the more similar.
    false: In a dendrogram, two observations that first join at a great height are the more similar.
    reason: The height of a merge is the dissimilarity between the two groups being joined.
  - id: hierarchical-horizontal
    ideas: [dendrogram-reading]
    true: In an upright dendrogram, the similarity of two observations is read from the height at which their branches join.
    false: In an upright dendrogram, the similarity of two observations is read from how close together their leaves are placed.
    reason: The two branches at any merge can be swapped without changing the meaning, so neighboring leaves can be very different.
  - id: hierarchical-merges
    ideas: [merge-count, agglomerative]
    true: Agglomerative clustering of 20 observations makes 19 merges in all.
    false: Agglomerative clustering of 20 observations makes 10 merges in all.
    reason: Each merge reduces the number of clusters by one, from 20 down to 1.
  - id: hierarchical-nested
    ideas: [cluster-nested, dendrogram-reading]
    true: In a dendrogram without inversions, each cluster from a lower cut lies within one cluster from a higher cut.
    false: In a dendrogram without inversions, each cluster from a higher cut lies within one cluster from a lower cut.
    reason: Clusters only ever merge as the height rises, so the solutions are nested.
  - id: hierarchical-cut
    ideas: [dendrogram-cut, cluster-nested, dendrogram-reading]
    true: Raising the height at which a dendrogram is cut can only lower or preserve the number of clusters.
    false: Raising the height at which a dendrogram is cut can either lower or raise the number of clusters.
    reason: A higher cut lets more merges take effect, and each merge removes one cluster.
  - id: hierarchical-deterministic
    ideas: [hierarchical-random, kmeans-start]
    true: With no tied dissimilarities, agglomerative clustering with a given linkage gives the same result on every run.
    false: With no tied dissimilarities, K-means clustering with a given K gives the same result on every run.
    reason: Agglomerative clustering makes no random choices, while K-means depends on its random start.
  - id: hierarchical-first-merge
    ideas: [first-merge, linkage-meaning, linkage-matters]
    advanced: yes
    true: With no tied distances, single and complete linkage always agree on the first merge.
    false: With no tied distances, single and complete linkage always agree on the height of the last merge.
    reason: Between single observations, every linkage is just their distance. Linkages differ once a cluster has several members.
  - id: hierarchical-last-height
    ideas: [linkage-meaning, last-height]
    advanced: yes
    true: With complete linkage, the final merge always occurs at the largest distance between any two observations.
    false: With single linkage, the final merge always occurs at the largest distance between any two observations.
    reason: Complete linkage records the farthest pair, and the farthest pair of all is not united until the top height.
  - id: hierarchical-order
    ideas: [linkage-meaning, linkage-average]
    advanced: yes
    true: For the same two clusters, the average linkage dissimilarity is never above the complete linkage dissimilarity.
    false: For the same two clusters, the average linkage dissimilarity is never below the complete linkage dissimilarity.
    reason: A mean of the pairwise dissimilarities cannot exceed their maximum.
  - id: hierarchical-monotone
    ideas: [linkage-monotone, linkage-meaning, linkage-matters]
    advanced: yes
    true: Squaring all of the dissimilarities can change the order of the merges under average linkage.
    false: Squaring all of the dissimilarities can change the order of the merges under single linkage.
    reason: Single linkage depends only on the ranking of the dissimilarities, which squaring preserves. Means of squares can rank differently from means.
  - id: hierarchical-correlation
    ideas: [correlation-distance]
    advanced: yes
    true: Correlation-based distance treats two observations as alike when their profiles have the same shape, even at very different levels.
    false: Euclidean distance treats two observations as alike when their profiles have the same shape, even at very different levels.
    reason: Correlation ignores each profile's level and scale, while Euclidean distance responds to both.
  - id: hierarchical-linkage-matters
    ideas: [linkage-matters, chaining]
    true: In hierarchical clustering, the choice of linkage affects both the merge heights and the groups that are formed.
    false: In hierarchical clustering, the choice of linkage affects the merge heights but not the groups that are formed.
    reason: The linkage decides which two clusters are closest, and so which merge comes next.
  - id: hierarchical-irreversible
    ideas: [irreversible, cluster-nested, agglomerative]
    true: In agglomerative clustering, two observations that have been merged must stay together at every later step.
    false: In agglomerative clustering, two observations that have been merged can be separated at a later step.
    reason: The method only joins clusters, and it never revisits an earlier decision.
  - id: hierarchical-inputs
    ideas: [hierarchical-inputs]
    advanced: yes
    true: Complete linkage clustering can be carried out from any table of pairwise dissimilarities, with no feature values.
    false: The K-means centroid update can be carried out from any table of pairwise dissimilarities, with no feature values.
    reason: Complete linkage only compares dissimilarities. A centroid is a mean of feature values, so it needs coordinates.
  - id: hierarchical-reorder
    ideas: [dendrogram-reading, dendrogram-orders]
    advanced: yes
    true: A dendrogram of 4 observations can be drawn with 8 different orders of its leaves, with no branches crossing.
    false: A dendrogram of 4 observations can be drawn with 24 different orders of its leaves, with no branches crossing.
    reason: The two branches can be swapped at each of the 3 merges, which gives 2³ orders.
  - id: hierarchical-robust
    ideas: [cluster-robust]
    advanced: yes
    true: The groups found by hierarchical clustering are often sensitive to the removal of a few observations.
    false: The groups found by hierarchical clustering are guaranteed to be robust to the removal of a few observations.
    reason: One different early merge affects all of the later ones, so it is wise to check clusters on subsets of the data.
  - id: hierarchical-scaling
    ideas: [cluster-scale]
    true: Standardizing the features before clustering with Euclidean distance gives less influence than before to the feature with the largest variance.
    false: Standardizing the features before clustering with Euclidean distance gives more influence than before to the feature with the largest variance.
    reason: On the raw scale that feature contributes most to the distances. Afterward all of the features have the same variance.
