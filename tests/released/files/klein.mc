[M2] (Life Studio)
#R MAPAfWxZSJKWLeR32rx2DA+Yc3Eu4bD0cQnEDw0TEGJ6y8ee9XUfkRvzsKj2BFzYRDleBvMzqaWdi5hFsbpyZm/NQ:K11*,8
#C Name: Glider
..*$***$.....*$
$$$...*$
$$$$$$$.*$
4 0 0 3 0
4 0 0 0 2
4 1 0 0 0
5 0 0 4 0
5 0 0 0 5
5 6 0 0 0
6 8 7 0 9
