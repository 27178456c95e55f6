using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Gridway.Samples
{
    /// <summary>
    /// Put this on a sprite in a 2D scene, and give it a tilemap of floors and one of walls. A left click
    /// sends it there, or as near as it can get. A right click builds or removes a wall.
    /// </summary>
    public sealed class WalkToClick : MonoBehaviour
    {
        public Tilemap floor;
        public Tilemap walls;
        public TileBase wallTile;
        public float speed = 4;

        private readonly Queue<Point> ahead = new();
        private TilemapMap level;
        private Searcher searcher;
        private Point next;
        private Point goal;

        private void Start()
        {
            level = new TilemapMap(floor, walls);
            searcher = new Searcher();
            next = goal = level.ToPoint(transform.position);
        }

        private void Update()
        {
            Point clicked = level.ToPoint(Camera.main.ScreenToWorldPoint(Input.mousePosition));
            if (Input.GetMouseButtonDown(0) && level.Map.Contains(clicked))
            {
                goal = clicked;
                Plan();
            }
            if (Input.GetMouseButtonDown(1) && level.Map.Contains(clicked) && clicked != next)
            {
                Vector2Int cell = level.Frame.ToCell(clicked);
                walls.SetTile((Vector3Int)cell, walls.HasTile((Vector3Int)cell) ? null : wallTile);
                level.Refresh(cell);
                Plan();
            }

            transform.position = Vector3.MoveTowards(transform.position, level.ToWorld(next), speed * Time.deltaTime);
            if (transform.position == level.ToWorld(next) && ahead.Count > 0)
            {
                next = ahead.Dequeue();
            }
        }

        // From the cell that the unit is stepping to, so that it never cuts across a wall.
        private void Plan()
        {
            ahead.Clear();
            foreach (Point at in searcher.Search(level.Map, Request.To(next, goal).Closest()).Cells)
            {
                if (at != next)
                {
                    ahead.Enqueue(at);
                }
            }
        }

        private void OnDestroy()
        {
            searcher?.Dispose();
            level?.Dispose();
        }
    }
}
