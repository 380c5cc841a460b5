name: 'Sokoban'
uuid: 55c18de6-62d0-3378-8cfd-27b4c3aa7d29
# author: YOUR NAME
# source: THE CONTEST OR COURSE
# license: cc by-sa
validation: custom
limits:
  output: 8
