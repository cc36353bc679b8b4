<!--
  The dialogue context of Dragone (2015), and the tasks that a domain declares. A user's turn passes through:

    u_u → reading, parse → moves → meaning → a_u, answers → facts, QUD, slots, belief → next → a_m → QUD, prompt
-->
<domain namespace="probdial">
  <import href="context/shared.xml"/>
  <import href="context/moves.xml"/>
  <import href="context/acts.xml"/>
  <import href="context/facts.xml"/>
  <import href="tasks/terms.xml"/>
  <import href="tasks/meaning.xml"/>
  <import href="tasks/evidence.xml"/>
  <import href="tasks/answers.xml"/>
  <import href="tasks/agenda.xml"/>
  <import href="records.xml"/>
  <import href="tasks/next.xml"/>
  <import href="tasks/proposals.xml"/>
  <import href="context/qud.xml"/>
  <import href="context/prompt.xml"/>
  <import href="context/recordings.xml"/>
  <import href="tasks/endings.xml"/>
</domain>
