"""Words that the bot never sets, plays or suggests, even where the word list accepts them."""

import codecs

from games.wordsquare.dice import faces_of
from games.wordsquare.lines import lines_of

# Obscenities, sexual words and slurs, model-chosen, in ROT13 so that nobody reads them by accident.
# A member may still play any that the list holds, so a doubtful word belongs here.
_ROT13 = """
abbxl abbxvr ahqr ahqrf alzcub alzcubf anapl anapr anmv anmvf arteb artebf artebrf artebvq arterff
avccyr avccyrf avttn avttnf avttnm avttre avttref avttreurnq betl betnfz betnfzf betvrf bpgbebba
bsnl cbba cbbagnat cbbir cbbs cbbsf cbbsgre cbbsgref cbcrel cbcrevrf cbcvfu cbea cbeab cbeabf cbeaf
cbzzl cbzzvrf cevpx cevpxf chffl chffvrf chor chorf chovp cncvfg cncvfgel cncvfgf cncvfgvpny cncvfz
cnrqb cnxv cnxvf cnyrsnpr cnyrsnprf crarf cravf cravfrf cravyr crei creif crpxre crpxref crqb
crqbcuvyr cunyyhf cunyyvp cvff cvffre cvffref cvffrf cvffrq cvffvat cvppnavaal cvppnavaavrf
cvpxnavaal cvpxnavaavrf cvzc cvzcf cvzcrq cvzcvat dhnqebba dhrref dhvz dhvzf encr encre encref encrf
encrq encvat encvfg encvfgf ergneq ergneqf ergneqrq erpghz erpgny erqarpx erqarpxf erqfxva erqfxvaf
fbqbzl fbqbzvfr fbqbzvgr fbqbzvgrf fbqbzvmr fchax fcnfgvp fcnfgvpf fcnm fcrez fcrezf fcvp fcvpf
fcvpx fcvpxf fcvx fdhnj fdhnjf fnzob fpebghz fpebgn fpuybat frk frkg frkgf frkl frkrf frkrq frkvat
frkvre frkvrfg frzra fulybpx fung funt funtf funttrq funttvat furral fuvg fuvgf fuvggl fuvggrq
fuvggvat fuvggvre fuvggvrfg fuvgr fuvgrf fuvgurnq fuvgurnqf fuvgybnq fuvxfn fuvxfnf fvffl fxnax
fxnaxf fxnaxl fyhg fyhgf fyhggl fyhggvfu fynt fyntf fzhg fzhgf fzhggl fzrtzn gbffre gbffref genaal
genaavrf gevonqr gheq gheqf gjng gjngf gneq gneqf grfgrf grfgvf grfgvpyr grfgvpyrf grng grngf gvg
gvgf gvggl gvggvrf ihyin ihyinf ihyinr intvan intvanf intvany jbc jbcf jbt jbtf jnat jnax jnaxf
jnaxre jnaxref jnaxrq jnaxvat jrapu jrapurf jrgonpx jrgonpxf juber juberf juberq juberubhfr jubevat
jubevfu juvgrl juvgrlf lvq lvqf nahf nahfrf nany nanyyl nefr nefrf nefrq nefrubyr nefrubyrf nff
nffrf nffubyr nffubyrf nob nobf obare obaref obbat obbo obbof obbovrf obtgebggre obuhax obyybpx
obyybpxf obyybpxvat oebgury oebguryf ohpxen ohttre ohttref ohttrel ohttrerq ohttrevat ohyyfuvg
ohyyfuvgf ohyyfuvggre ohyyfuvggrq ohyyfuvggvat onfgneq onfgneqf onyyfl ovgpu ovgpul ovgpurf ovgpurq
ovgpuvarff ovgpuvat ovgpuvre ovgpuvrfg ovgpuvyl ovzob ovzobf oybjwbo oybjwbof oynpxnzbbe oynpxnzbbef
pbaqbz pbaqbzf pbba pbbaf pbbyvr pbbyvrf pbpx pbpxf pbpxfhpxre pbpxfhpxref pbvghf pbvgny pbyberqf
pbybherqf penc penccl penccre penccref penccrq penccvat penccvre penccvrfg pencf pergva pergvaf
pevccyr pevccyrf phaavyvathf phag phagf phz phzf phzzvat puvax puvaxf puvaxl puvpxrafuvg pyvg
pyvgbeny pyvgbevf pyvgf qbat qbatf qbhpur qbhpurf qhzonff qlxr qlxrf qnexl qnexvr qnexvrf qntb qntbf
qntbrf qnza qnzaf qnzarq qvpx qvpxf qvpxurnq qvpxurnqf qvxr qvxrf qvyqb qvyqbf qvyqbrf rebgvp
rebgvpn rwnphyngr sevt sevtf sevttrq sevttvat shpx shpxf shpxre shpxref shpxrq shpxurnq shpxvat
snaal snaavrf sneg snegf snegrq snegvat snt sntbg sntbgf sntf snttbg snttbgf snttl sryyngvb sybbml
sybbmvr tbanq tbanqf tbbx tbbxf tbl tblf tblvfu tblvz tbqqnz tbqqnza tbqqnzarq tbyyvjbt tbyyvjbtf
ternfronyy ternfronyyf tevatb tevatbf tlc tlccre tlccref tlccrq tlccvat tlcf tlcfgre tlcfgref tlcfl
tlcfvrf tnatonat tvc tvcf tvcfl tvzc tvzcf ubaxl ubaxvr ubaxvrf ubbxre ubbxref ubeal ubefrfuvg ubre
ubzb ubzbf uha uhffl uhffvrf unaqwbo unbyr uneybg uneybgf unysoerrq uragnv vaprfg vawha wnc wncf
wnpxnff wrj wrjf wrjrq wvfz wvmm wvtnobb wvtnobbf xenhg xenhgf xnanxn xnsve xnsvef xvaxl xvxr xvxrf
yhoen ynovn yrfob yrfobf yrm zbat zbatby zbatbybvq zbatbybvqf zbatbyf zbatbyvfz zbgureshpxre
zbgureshpxref zbgureshpxvat zbyrfg zbyrfgf zbyrfgre zbyrfgrq zhfgrr zhynggb zhynggbrf znfgheongr
znfgheongvba zvpx zvpxf zvqtrg zvqtrgf zvys
"""

CRUDE = frozenset(codecs.decode(_ROT13, "rot13").split())
CRUDE_LINES = frozenset(faces for faces in map(faces_of, CRUDE) if faces and len(faces) == 4)
"""Those that fill a row or a column, as its faces."""


def crude_lines(faces: str) -> frozenset[str]:
    """The crude words that this board shows, across or down."""
    return CRUDE_LINES.intersection(lines_of(faces, True) + lines_of(faces, False))
