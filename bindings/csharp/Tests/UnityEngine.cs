// The least of UnityEngine that the helpers and samples use, with enough behaviour to drive them.
// Members whose names begin with Test are not Unity's.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public struct Vector2 { public float x, y; }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
        public static bool operator ==(Vector3 a, Vector3 b) => (a.x, a.y, a.z) == (b.x, b.y, b.z);
        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
        public override bool Equals(object other) => other is Vector3 vector && this == vector;
        public override int GetHashCode() => (x, y, z).GetHashCode();

        public static Vector3 MoveTowards(Vector3 current, Vector3 target, float maxDistanceDelta)
        {
            var (dx, dy) = (target.x - current.x, target.y - current.y);
            float share = maxDistanceDelta / MathF.Sqrt((dx * dx) + (dy * dy));
            return share >= 1 ? target : new Vector3(current.x + (dx * share), current.y + (dy * share), target.z);
        }
    }

    public struct Vector2Int
    {
        public Vector2Int(int x, int y) => (this.x, this.y) = (x, y);
        public int x { get; set; }
        public int y { get; set; }
        public static explicit operator Vector3Int(Vector2Int v) => new(v.x, v.y, 0);
    }

    public struct Vector3Int
    {
        public Vector3Int(int x, int y, int z) => (this.x, this.y, this.z) = (x, y, z);
        public int x { get; set; }
        public int y { get; set; }
        public int z { get; set; }
        public static explicit operator Vector2Int(Vector3Int v) => new(v.x, v.y);
    }

    /// <summary>As in Unity, the maxima lie just outside.</summary>
    public struct BoundsInt
    {
        public BoundsInt(int xMin, int yMin, int zMin, int sizeX, int sizeY, int sizeZ) =>
            (this.xMin, this.yMin, xMax, yMax) = (xMin, yMin, xMin + sizeX, yMin + sizeY);
        public int xMin { get; }
        public int yMin { get; }
        public int xMax { get; }
        public int yMax { get; }
    }

    public struct Rect
    {
        public Rect(float x, float y, float width, float height) => center = new Vector2 { x = x + (width / 2), y = y + (height / 2) };
        public Vector2 center { get; }
        public static Rect MinMaxRect(float xmin, float ymin, float xmax, float ymax) => new(xmin, ymin, xmax - xmin, ymax - ymin);
    }

    public struct Color
    {
        public static Color white => default;
        public static Color yellow => default;
    }

    public class Transform { public Vector3 position { get; set; } }

    public class MonoBehaviour { public Transform transform { get; } = new(); }

    public class Texture { }

    public class Texture2D : Texture { public static Texture2D whiteTexture { get; } = new(); }

    // Declared so that a name of ours that clashes with one of these fails to compile.
    public class Terrain { }

    public class Grid { }

    public class Event { }

    public class Camera
    {
        public static Camera main { get; } = new();
        public Vector3 ScreenToWorldPoint(Vector3 position) => new(position.x, position.y, -10);
    }

    public static class Input
    {
        public static int TestButton = -1;
        public static Vector3 mousePosition { get; set; }
        public static bool GetMouseButtonDown(int button) => button == TestButton;
    }

    public static class GUI
    {
        public static Func<Vector2, string, bool> TestIsClicked = (_, _) => false;
        public static string TestLabel;
        public static int TestTextures;
        public static Color backgroundColor { get; set; }
        public static bool Button(Rect position, string text) => TestIsClicked(position.center, text);
        public static void Label(Rect position, string text) => TestLabel = text;
        public static void DrawTexture(Rect position, Texture image) => TestTextures++;
    }

    public static class Mathf
    {
        public static float Min(float a, float b) => MathF.Min(a, b);
        public static float Max(float a, float b) => MathF.Max(a, b);
    }

    public static class Random { public static int Range(int minInclusive, int maxExclusive) => minInclusive; }

    public static class Screen
    {
        public static int width => 1600;
        public static int height => 832;
    }

    public static class Time { public static float deltaTime => 0.05f; }
}

namespace UnityEngine.Tilemaps
{
    public class TileBase { }

    public class Tilemap
    {
        private readonly Dictionary<Vector3Int, TileBase> tiles = new();

        public BoundsInt cellBounds
        {
            get
            {
                var (xs, ys) = (tiles.Keys.Select(cell => cell.x), tiles.Keys.Select(cell => cell.y));
                return new BoundsInt(xs.Min(), ys.Min(), 0, xs.Max() - xs.Min() + 1, ys.Max() - ys.Min() + 1, 1);
            }
        }

        public bool HasTile(Vector3Int position) => GetTile(position) != null;
        public TileBase GetTile(Vector3Int position) => tiles.GetValueOrDefault(position);
        public void SetTile(Vector3Int position, TileBase tile) => tiles[position] = tile;
        public Vector3Int WorldToCell(Vector3 world) => new((int)MathF.Floor(world.x), (int)MathF.Floor(world.y), (int)world.z);
        public Vector3 GetCellCenterWorld(Vector3Int position) => new(position.x + 0.5f, position.y + 0.5f, 0);
    }
}
