[M2] (Life Studio)
#R B3/S23
