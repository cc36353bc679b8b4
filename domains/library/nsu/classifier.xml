<!-- Each hypothesis gets a distribution over the classes in nsu_u, and a recorded system turn its class in nsu_m. -->
<domain namespace="probdial">
  <settings><nsu-classes>all</nsu-classes></settings>
</domain>
