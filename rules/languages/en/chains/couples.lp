% By lemma: what two people do together, and things do not.
done_together("agree"; "argue"; "chat"; "dance"; "decide"; "dine"; "discuss"; "divorce"; "hug"; "kiss"; "laugh";
              "marry"; "quarrel"; "talk"; "walk").
