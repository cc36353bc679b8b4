<!--
  Fragments get their meaning from the QUD, by their class (Dragone 2015, section 4.4). It needs context.xml, and a
  class in nsu_u. `cues` has what the language's word lists say of the utterance, such as modal(probably) or wh(time).
  A fragment that gives a declared question its value is resolved in tasks/meaning.xml.
-->
<domain namespace="probdial">
  <import href="antecedents.xml"/>
  <import href="yes-and-no.xml"/>
  <import href="answers.xml"/>
  <import href="questions.xml"/>
  <import href="sentence.xml"/>
</domain>
