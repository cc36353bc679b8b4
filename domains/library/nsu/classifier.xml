<!-- Gives nsu_u a distribution over the classes for each hypothesis, and nsu_m one for a recorded system turn. -->
<settings>
  <modules>probdial:nsu</modules>
  <hide>utterances, heard, nsu_m</hide>
</settings>
