[M2] (Life Studio)
#R B3/S23
#C Name: Planeur
#C Author: Nobody
#C
#C   indented
#C Déjà vu 🙂
#C long long long long long long long long long long long long long long long long long long long long long long long long long long long long long long note
#C "two\nlines"
#C "trailing "
#C "lifestudio generation=5"
#C "lifestudio walls=0,0:o!"
#C #P 1 1
#C #r B36S23
#C x = 1, y = 1
#C @RULE Life
#C #FRAMES 1 0 2^0
#C [[ LABEL 1 1 4 "here" ]]
#C 3.O
#C "quoted"
#C ends in \
$$...*$....*$..***$
4 1 0 0 0
5 2 0 0 0
6 0 0 0 3
