[M2] (Life Studio)
#R B3/S23:P9,6
#G 7
#C Name: Glider
#C lifestudio topology=frame:11x8
..*$***.*$
$$$$$....*$
$$$$$$$.*$
4 0 0 3 0
4 0 0 0 2
4 1 0 0 0
5 0 0 4 0
5 0 0 0 5
5 6 0 0 0
6 8 7 0 9
