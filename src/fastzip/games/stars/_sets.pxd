"""Sets of squares or of units, in four widths. A board uses the narrowest that holds it."""

cdef extern from *:
    ctypedef int OneWord "1"
    ctypedef int TwoWords "2"
    ctypedef int FourWords "4"
    ctypedef int SixteenWords "16"

cdef extern from "fastzip/games/stars/sets.hpp" namespace "fastzip::stars" nogil:
    cdef cppclass SetOf "fastzip::stars::Set" [Words]:
        void clear()
        void add(int member)
        void remove(int member)
        bint has(int member)
        bint any()
        bint several()
        int count()
        bint meets(SetOf[Words] other)
        bint within(SetOf[Words] other)
        # The least member: the set must not be empty.
        int first()
        int take_first()
        SetOf[Words] operator&(SetOf[Words] other)
        SetOf[Words] operator|(SetOf[Words] other)
        SetOf[Words] operator-(SetOf[Words] other)

ctypedef SetOf[OneWord] Set64
ctypedef SetOf[TwoWords] Set128
ctypedef SetOf[FourWords] Set256
ctypedef SetOf[SixteenWords] Set1024

ctypedef fused Set:
    Set64
    Set128
    Set256
    Set1024
